"""One `esper.Processor` to a file. Its fields are all that it may touch."""
