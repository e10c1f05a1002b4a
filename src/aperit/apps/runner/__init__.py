"""Processing of one recording or a batch, from source to outputs, with resuming."""
