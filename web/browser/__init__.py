"""The thin edge that touches the browser: the only imports of js and pyodide."""
