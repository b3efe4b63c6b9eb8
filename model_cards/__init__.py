"""Card templates and what fills them."""
