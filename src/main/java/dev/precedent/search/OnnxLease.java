package dev.precedent.search;

import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtLoggingLevel;
import dev.precedent.model.Cancelled;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.slf4j.LoggerFactory;

/// Keeps ONNX Runtime alive until the calls into it have ended.
///
/// The library frees its native environment in a shutdown hook, whoever is using it, so a Ctrl-C would crash the JVM
/// (microsoft/onnxruntime#31352). The environment counts its holders, but only private methods can add one.
final class OnnxLease {
    private final OrtEnvironment environment;
    private final ReadWriteLock calls = new ReentrantReadWriteLock();
    private boolean ended;

    private OnnxLease(OrtEnvironment environment) {
        this.environment = environment;
    }

    interface Call<T> {
        T on(OrtEnvironment environment) throws OrtException;
    }

    /// The lease ends when the process does.
    static OnnxLease take() throws ReflectiveOperationException {
        var lease = new OnnxLease(OrtEnvironment.getEnvironment());
        Class<?> library = Class.forName("ai.onnxruntime.OnnxRuntime");
        long api = (long) MethodHandles.privateLookupIn(library, MethodHandles.lookup())
                .findStaticVarHandle(library, "ortApiHandle", long.class)
                .get();
        Method release = hidden("close", long.class, long.class);
        Object hold = hidden("createHandle", long.class, int.class, String.class)
                .invoke(null, api, OrtLoggingLevel.ORT_LOGGING_LEVEL_WARNING.getValue(), OrtEnvironment.DEFAULT_NAME);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> lease.end(release, api, hold), "onnx-lease"));
        return lease;
    }

    /// Throws [Cancelled] once the process is ending.
    <T> T call(Call<T> call) throws OrtException {
        Lock inside = calls.readLock();
        inside.lock();
        try {
            if (ended) {
                throw new Cancelled();
            }
            return call.on(environment);
        } finally {
            inside.unlock();
        }
    }

    private void end(Method release, Object... arguments) {
        Lock alone = calls.writeLock();
        alone.lock();
        try {
            ended = true;
            release.invoke(null, arguments);
        } catch (ReflectiveOperationException e) {
            LoggerFactory.getLogger(OnnxLease.class).warn("Could not release ONNX Runtime", e);
        } finally {
            alone.unlock();
        }
    }

    private static Method hidden(String name, Class<?>... parameters) throws NoSuchMethodException {
        Method method = OrtEnvironment.class.getDeclaredMethod(name, parameters);
        method.setAccessible(true);
        return method;
    }
}
