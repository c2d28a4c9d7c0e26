package lending.api;

import io.javalin.http.Context;

class Pages {
    static void hours(Context context) { context.result("9 to 17"); }

    static void stocktake(Context context) { context.result("Nothing is missing"); }
}
