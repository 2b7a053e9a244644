"""What the tests of the programs share: real servers, and clients that check all they hear."""
