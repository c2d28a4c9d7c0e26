requiredDocs:
  api-agent: [docs/api.md]
