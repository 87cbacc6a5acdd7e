#pragma once

#include <QThread>

#include <functional>
#include <future>
#include <memory>

namespace beetledeck {

/// An object that is made, used and destroyed on a thread of its own, with an event loop.
template <class T>
class ThreadBound {
public:
    /// Throws what `make` throws.
    ThreadBound(const QString& name, const std::function<std::unique_ptr<T>()>& make)
    {
        m_thread.setObjectName(name);
        m_context.moveToThread(&m_thread);
        m_thread.start();
        try {
            run([&] { m_object = make(); });
        } catch (...) {
            stop();
            throw;
        }
    }
    ~ThreadBound() { stop(); }
    Q_DISABLE_COPY_MOVE(ThreadBound)

    /// Use it only to connect to the object's signals. Anything else must go through post() or call().
    const T* object() const { return m_object.get(); }

    void post(std::function<void(T&)> work)
    {
        QMetaObject::invokeMethod(
            &m_context, [this, work = std::move(work)] { work(*m_object); }, Qt::QueuedConnection);
    }

    /// Calls that member function with copies of the arguments.
    template <class Method, class... Values>
    void post(Method method, const Values&... values)
        requires(sizeof...(Values) > 0)
    {
        post([=](T& object) { (object.*method)(values...); });
    }

    /// Waits until the work is done.
    void call(const std::function<void(T&)>& work)
    {
        run([&] { work(*m_object); });
    }

private:
    void run(const std::function<void()>& work)
    {
        const auto task = std::make_shared<std::packaged_task<void()>>(work);
        std::future<void> done = task->get_future();
        QMetaObject::invokeMethod(&m_context, [task] { (*task)(); }, Qt::QueuedConnection);
        done.get();
    }

    void stop()
    {
        run([this] { m_object.reset(); });
        m_thread.quit();
        m_thread.wait();
    }

    QThread m_thread;
    QObject m_context;
    std::unique_ptr<T> m_object;
};

} // namespace beetledeck
