"""Private: the views over many issues, which are the replay, the digest and repeats."""
