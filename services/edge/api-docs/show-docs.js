/* oxlint-disable typescript/no-unsafe-member-access -- Swagger UI is a global without types */
const domNode = document.getElementById('docs');

// With no validator URL, the page calls no outside host.
globalThis.SwaggerUIBundle({ domNode, url: domNode.dataset.url, validatorUrl: null, deepLinking: true });
