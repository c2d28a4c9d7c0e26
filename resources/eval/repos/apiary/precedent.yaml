requiredDocs:
  api-agent: [docs/endpoints.md]
