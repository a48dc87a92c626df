"""cardproof's speed and memory, beside its fastest peers. Run it with `make bench`."""
