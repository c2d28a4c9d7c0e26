package dev.precedent.model.knowledge;

/// A decision's meaning as a unit vector, with the name of the model that made it.
public final class Embedding {
    private final String model;
    private final float[] vector;

    /// Takes the array over: there may be a hundred thousand of these, so it is never copied, and never written to.
    public Embedding(String model, float[] vector) {
        this.model = model;
        this.vector = vector;
    }

    public String model() {
        return model;
    }

    public float[] vector() {
        return vector;
    }
}
