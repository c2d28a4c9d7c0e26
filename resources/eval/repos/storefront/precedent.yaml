requiredDocs:
  theme-system-agent: [docs/styling.md]
