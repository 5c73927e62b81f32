"""`python -m bot`, which is how the Action starts without installing the package."""

from bot.cli import main

raise SystemExit(main())
