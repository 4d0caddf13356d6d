"""A class: its pupils, the activity that the teacher has set, and the results."""
