"""What is made from stored runs: summaries and exports."""
