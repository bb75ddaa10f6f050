"""What a training step sends in each dimension of its layout, and whether compute hides it."""
