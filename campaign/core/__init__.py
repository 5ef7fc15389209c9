"""What an order is, and the state and the view in which each feature has a field."""
