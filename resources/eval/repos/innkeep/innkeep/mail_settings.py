import os

TEMPLATE_DIR = os.path.join("templates", "mail")
SMTP_HOST = "localhost"
SMTP_PORT = 25
