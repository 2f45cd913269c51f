"""Other apps' backups and exports. docs/other-apps.md describes them."""
