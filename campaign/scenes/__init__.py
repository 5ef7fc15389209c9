"""Posts that the GM asks for. Each room is a scene of its own."""
