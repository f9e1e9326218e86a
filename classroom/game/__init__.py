"""The game itself. Standard library only, with no clock and no global random."""
