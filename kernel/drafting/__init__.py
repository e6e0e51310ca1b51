"""Having a model draft lifeops families, and adding those that a person has reviewed to a corpus."""
