"""What has happened: a row for each finished attempt, and the figures that follow."""
