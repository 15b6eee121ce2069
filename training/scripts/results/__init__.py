"""The results page. Each section is a function from its own files in metrics/ to Markdown."""
