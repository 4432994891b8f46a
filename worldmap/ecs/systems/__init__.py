"""One file for each system. A system is a function of the world and the step's seconds."""
