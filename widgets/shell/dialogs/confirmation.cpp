#include "widgets/shell/dialogs/confirmation.h"

#include <QMessageBox>
#include <QPushButton>

namespace beetledeck {

void askToConfirm(QWidget& parent, const QString& question, const QString& yes, std::function<void()> act)
{
    delete parent.findChild<QMessageBox*>("question", Qt::FindDirectChildrenOnly);
    auto* box = new QMessageBox(QMessageBox::Warning, "Beetledeck", question, QMessageBox::Cancel, &parent);
    box->setObjectName("question");
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowModality(Qt::NonModal);
    box->setDefaultButton(QMessageBox::Cancel);
    QPushButton* button = box->addButton(yes, QMessageBox::DestructiveRole);
    button->setObjectName("yes");
    QObject::connect(button, &QPushButton::clicked, &parent, std::move(act), Qt::QueuedConnection);
    box->show();
}

} // namespace beetledeck
