"""The one-graph model: an encoder, depth completion and a recurrent state in one module."""
