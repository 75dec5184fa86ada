import type { ConfigNode } from "../formats/node.js";

/** A package, and the value that gives its version. Where one is listed twice, the first counts. */
export type Dependency = [name: string, version: ConfigNode | undefined];

/** A package that shapes how code is written, and how many numbers of its version tell its releases apart. */
export interface Technology {
  name: string;
  role: "language" | "framework" | "tests";
  precision: number;
}

type Row = [packages: string, name: string, role: Technology["role"], precision?: number];

const toCatalogue = (rows: Row[]) =>
  new Map<string, Technology>(
    rows.flatMap(([packages, name, role, precision = 1]) =>
      packages.split(" ").map((key) => [key, { name, role, precision }] as const),
    ),
  );

/** By package name in lower case, in the order in which they are listed in a statement. */
export const CATALOGUES = {
  npm: toCatalogue([
    ["node", "Node.js", "language"],
    ["typescript", "TypeScript", "language", 2],
    ["next", "Next.js", "framework"],
    ["nuxt", "Nuxt", "framework"],
    ["react", "React", "framework"],
    ["react-native", "React Native", "framework"],
    ["vue", "Vue", "framework"],
    ["@angular/core", "Angular", "framework"],
    ["svelte", "Svelte", "framework"],
    ["astro", "Astro", "framework"],
    ["@nestjs/core", "NestJS", "framework"],
    ["express", "Express", "framework"],
    ["fastify", "Fastify", "framework"],
    ["hono", "Hono", "framework"],
    ["@prisma/client prisma", "Prisma", "framework"],
    ["drizzle-orm", "Drizzle", "framework"],
    ["typeorm", "TypeORM", "framework"],
    ["react-router react-router-dom", "React Router", "framework"],
    ["@mui/material", "MUI", "framework"],
    ["tailwindcss", "Tailwind", "framework"],
    ["zod", "Zod", "framework"],
    ["vitest", "Vitest", "tests"],
    ["jest", "Jest", "tests"],
    ["mocha", "Mocha", "tests"],
    ["@playwright/test", "Playwright", "tests"],
    ["cypress", "Cypress", "tests"],
  ]),
  python: toCatalogue([
    ["python", "Python", "language", 2],
    ["django", "Django", "framework", 2],
    ["djangorestframework", "Django REST framework", "framework", 2],
    ["flask", "Flask", "framework"],
    ["fastapi", "FastAPI", "framework"],
    ["twisted", "Twisted", "framework"],
    ["sqlalchemy", "SQLAlchemy", "framework"],
    ["pydantic", "Pydantic", "framework"],
    ["pytest", "pytest", "tests"],
  ]),
  ruby: toCatalogue([
    ["ruby", "Ruby", "language", 2],
    ["rails", "Rails", "framework", 2],
    ["sinatra", "Sinatra", "framework"],
    ["rspec rspec-core", "RSpec", "tests"],
    ["cucumber", "Cucumber", "tests"],
  ]),
  go: toCatalogue([
    ["go", "Go", "language", 2],
    ["github.com/gin-gonic/gin", "Gin", "framework"],
    ["github.com/labstack/echo", "Echo", "framework"],
    ["github.com/go-chi/chi", "chi", "framework"],
    ["github.com/gofiber/fiber", "Fiber", "framework"],
    ["gorm.io/gorm", "GORM", "framework"],
    ["github.com/spf13/cobra", "Cobra", "framework"],
    ["github.com/stretchr/testify", "testify", "tests"],
    ["github.com/onsi/ginkgo", "Ginkgo", "tests"],
  ]),
  jvm: toCatalogue([
    ["java", "Java", "language"],
    [
      "kotlin org.jetbrains.kotlin.jvm org.jetbrains.kotlin.android org.jetbrains.kotlin.multiplatform",
      "Kotlin",
      "language",
      2,
    ],
    ["org.springframework.boot spring-boot-starter-parent spring-boot-dependencies", "Spring Boot", "framework", 2],
    ["io.quarkus quarkus-bom", "Quarkus", "framework"],
    ["ktor-server-core", "Ktor", "framework"],
    ["junit-bom junit-jupiter junit-jupiter-api junit", "JUnit", "tests"],
    ["kotest-runner-junit5", "Kotest", "tests"],
  ]),
  dotnet: toCatalogue([
    [".net", ".NET", "language"],
    ["microsoft.entityframeworkcore", "Entity Framework Core", "framework"],
    ["xunit xunit.v3", "xUnit", "tests"],
    ["nunit", "NUnit", "tests"],
    ["mstest mstest.testframework", "MSTest", "tests"],
  ]),
  php: toCatalogue([
    ["php", "PHP", "language", 2],
    ["symfony/framework-bundle", "Symfony", "framework", 2],
    ["laravel/framework", "Laravel", "framework"],
    ["doctrine/orm", "Doctrine ORM", "framework"],
    ["phpunit/phpunit", "PHPUnit", "tests"],
    ["pestphp/pest", "Pest", "tests"],
    ["behat/behat", "Behat", "tests"],
  ]),
  rust: toCatalogue([
    ["rust", "Rust", "language", 2],
    ["edition", "edition", "language"],
    ["tokio", "Tokio", "framework"],
    ["axum", "axum", "framework"],
    ["actix-web", "Actix Web", "framework"],
  ]),
};
