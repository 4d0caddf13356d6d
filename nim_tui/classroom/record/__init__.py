"""A class's record: one SQLite file, and the results file and the workbook made from it."""
