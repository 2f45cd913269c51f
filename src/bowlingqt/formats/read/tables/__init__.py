"""Tables of games: CSV, workbooks and JSON, with columns recognised by their meaning."""
