"""What every feature's commands use to turn typed words into an order."""
