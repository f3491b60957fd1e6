"""The coach's thinking, which runs in a worker, and its questions and answers."""
