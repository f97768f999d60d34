package org.questrpg.web.http;

import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.questrpg.content.json.Json;
import org.questrpg.web.room.Code;
import org.questrpg.web.room.Refused;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Turns whatever goes wrong with a request into a {@code rejected} body. Only a {@link Refused} has its text sent. */
final class Failures {
    private static final Logger LOG = LoggerFactory.getLogger(Failures.class);

    private Failures() {}

    static void answer(Exception failure, Context request) {
        Refused refusal;
        if (failure instanceof Refused own) {
            refusal = own;
        } else if (failure instanceof HttpResponseException routing
                && routing.getStatus() == HttpStatus.NOT_FOUND.getCode()) {
            refusal = Routes.notFound();
        } else {
            log(failure);
            refusal = serverError();
        }
        Routes.json(request.status(status(refusal.code())), refusal.message());
    }

    static void log(Throwable failure) {
        if (failure instanceof IOException) {
            LOG.error("{}", failure.getMessage());
        } else {
            LOG.error("A request failed.", failure);
        }
    }

    /** Answers what Jetty refuses before any route sees it, where its own page would show the exception. */
    static boolean answerForJetty(Request request, Response response, Callback done) {
        Refused refusal = response.getStatus() >= HttpStatus.INTERNAL_SERVER_ERROR.getCode()
                ? serverError()
                : new Refused(Code.BAD_REQUEST, "The server cannot read that request.");
        response.getHeaders().put("Content-Type", Routes.JSON);
        response.write(true, StandardCharsets.UTF_8.encode(Json.write(refusal.message())), done);
        return true;
    }

    static Refused serverError() {
        return new Refused(Code.SERVER_ERROR, "The server failed. The cause is in its log.");
    }

    private static HttpStatus status(Code code) {
        return switch (code) {
            case TOO_LARGE -> HttpStatus.CONTENT_TOO_LARGE;
            case TOO_FAST -> HttpStatus.TOO_MANY_REQUESTS;
            case SERVER_FULL -> HttpStatus.SERVICE_UNAVAILABLE;
            case WRONG_HOST, WRONG_ORIGIN, DICE_SECRET -> HttpStatus.FORBIDDEN;
            case NOT_FOUND, NO_SUCH_ROOM -> HttpStatus.NOT_FOUND;
            case WRONG_PHASE -> HttpStatus.CONFLICT;
            case ROOM_BROKEN, SERVER_ERROR -> HttpStatus.INTERNAL_SERVER_ERROR;
            default -> HttpStatus.BAD_REQUEST;
        };
    }
}
