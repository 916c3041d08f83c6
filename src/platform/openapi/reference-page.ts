import type { INestApplication } from '@nestjs/common';
import { SwaggerModule, type OpenAPIObject } from '@nestjs/swagger';

/** The browser's own, on Swagger UI's page. */
declare const location: { origin: string; pathname: string };
declare const ui: {
  specSelectors: { specJson(): { toJS(): object } };
  specActions: { updateJsonSpec(document: object): void };
  oas3Actions: { setSelectedServer(url: string): void };
};

/** Serves `/docs` and `/openapi.json`. */
export function addReferencePage(app: INestApplication, document: () => OpenAPIObject): void {
  SwaggerModule.setup('docs', app, document, {
    jsonDocumentUrl: 'openapi.json',
    raw: ['json'],
    customSiteTitle: 'Pitboss API',
    swaggerOptions: { validatorUrl: null, onComplete: aimAtOwnAddress },
  });
}

/** Runs in the browser, since only that knows a proxy's path prefix. It is sent as text, so it must stand alone. */
const aimAtOwnAddress = () => {
  const url = location.origin + location.pathname.replace(/\/docs(\/(index\.html)?)?$/, '');
  ui.specActions.updateJsonSpec({ ...ui.specSelectors.specJson().toJS(), servers: [{ url }] });
  ui.oas3Actions.setSelectedServer(url);
};
