package lending.api;

import io.javalin.Javalin;

class Routes {
    static void register(Javalin app) {
        app.get("/hours", Pages::hours);
    }
}
