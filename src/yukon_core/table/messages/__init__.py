"""The sentences that the table shows or speaks. The rules' own are in `yukon_core.words`."""
