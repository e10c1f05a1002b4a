"""The method of Miclea and Nedevschi (2018): depth upsampling guided by the image and its labels."""
