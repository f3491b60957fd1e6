"""The thin layer between the browser and `yukon_core.table`: events in, DOM out."""
