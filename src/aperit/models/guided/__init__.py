"""The guided upsampling of Miclea and Nedevschi (2018)."""
