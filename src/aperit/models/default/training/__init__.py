"""How the default model is trained."""
