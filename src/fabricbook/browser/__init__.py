"""What the site runs in a reader's browser: its forms, and the commands behind them."""
