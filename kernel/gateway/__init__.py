"""The HTTP endpoint through which an agent reaches a model."""
