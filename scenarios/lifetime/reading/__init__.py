"""From a town's folder of YAML to a `Town`, with the file and line of whatever is wrong."""
