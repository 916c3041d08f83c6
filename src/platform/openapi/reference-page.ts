import type { INestApplication } from '@nestjs/common';
import { SwaggerModule, type OpenAPIObject } from '@nestjs/swagger';

/** The browser's own, from `web/docs`. The functions that use it are sent there as text. */
declare const tryItOut: { plugin: object; prepare(request: unknown): unknown };

/** Serves `/docs` and `/openapi.json`. */
export function addReferencePage(app: INestApplication, document: () => OpenAPIObject): void {
  SwaggerModule.setup('docs', app, document, {
    jsonDocumentUrl: 'openapi.json',
    raw: ['json'],
    customSiteTitle: 'Pitboss API',
    customJs: 'docs.js',
    swaggerOptions: {
      validatorUrl: null,
      plugins: [() => tryItOut.plugin],
      requestInterceptor: (request: unknown) => tryItOut.prepare(request),
    },
  });
}
