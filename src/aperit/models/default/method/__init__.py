"""The default model's method, a module a step."""
