"""Fine-tuning the default model to a rig, from its own unlabelled recordings."""
