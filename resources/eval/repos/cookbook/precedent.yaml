requiredDocs:
  theme-system-agent: [docs/stylesheets.md]
