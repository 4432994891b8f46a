"""Files to a plain document. Only this package knows pytmx, XML and JSON."""
