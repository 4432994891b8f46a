"""Files to a document. Nothing else reads a map's files."""
