"""Records, migrations, backups and the share link codec."""
