"""Training the recurrent models."""
