"""Other people's programs as agents. All but `programs` runs in the sandbox, on the standard library."""
